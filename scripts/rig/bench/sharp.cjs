// Renders the job on standard input with sharp, and prints the CPU seconds that it took.
const fs = require("node:fs");
const path = require("node:path");
const sharp = require("sharp");

sharp.concurrency(1);
sharp.cache(false);

const job = JSON.parse(fs.readFileSync(0, "utf8"));
const open = (data) => sharp(data, { animated: job.animated, limitInputPixels: false }).rotate();
const resized = (image, { width, height, fit }) => image.resize({ width, height, fit, withoutEnlargement: true });

async function plain(data) {
  const files = [];
  for (const variant of job.variants) {
    files.push(await resized(open(data), variant).toFormat(variant.format, job.options).toBuffer());
  }
  return files;
}

// One decode, each size from the one above, and our encoder effort. The variants come largest first.
async function tuned(data) {
  const files = [];
  let image = open(data);
  for (const variant of job.variants) {
    const { data: pixels, info } = await resized(image, variant).raw().toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    files.push(await sharp(pixels, { raw }).toFormat(variant.format, { effort: variant.effort }).toBuffer());
    image = sharp(pixels, { raw });
  }
  return files;
}

(async () => {
  const render = job.tuned ? tuned : plain;
  await render(fs.readFileSync(job.warm_up));
  let microseconds = 0;
  for (const [number, file] of job.files.entries()) {
    const data = fs.readFileSync(file);
    const before = process.cpuUsage();
    const files = await render(data);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
    files.forEach((made, index) => fs.writeFileSync(path.join(job.folder, `${number}-${index}`), made));
  }
  console.log(microseconds / 1e6);
})();
