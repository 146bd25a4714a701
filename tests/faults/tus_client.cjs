// node tus_client.cjs ENDPOINT TOKEN FILE: upload with tus-js-client's defaults, and print the upload's URL.
const { createReadStream } = require("node:fs");
const { Upload } = require("../npm/node_modules/tus-js-client");

const [endpoint, token, path] = process.argv.slice(2);
const upload = new Upload(createReadStream(path), {
  endpoint,
  headers: { Authorization: `Bearer ${token}` },
  onSuccess: () => console.log(upload.url),
  onError(error) {
    console.error(error.message);
    process.exit(1);
  },
});
upload.start();
