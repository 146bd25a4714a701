// What is said beside a file, as a form or as tus's metadata.

export function fieldsOf(file, options) {
  const { owner, collection, sourceId, onMatch, ifVersion, priority, position, withdrawEarlier } = options;
  const { alt, filename = file.name, metadata, focal, rotate, crop } = options;
  const json = (value) => value && JSON.stringify(value);
  return {
    // In the query, the service can refuse these before the file is sent.
    query: {
      owner,
      collection,
      priority,
      position,
      source_id: sourceId,
      on_match: onMatch,
      if_version: ifVersion,
      withdraw_earlier: withdrawEarlier || undefined,
    },
    texts: { alt, filename, metadata: json(metadata), focal: json(focal), rotate: json(rotate), crop: json(crop) },
  };
}

function stated(fields) {
  return Object.entries(fields).filter(([, value]) => value != null && value !== "");
}

export function form(file, texts) {
  const body = new FormData();
  // As a string, its line breaks would be rewritten.
  for (const [name, text] of stated(texts)) body.append(name, new Blob([text]));
  body.append("file", file, "");
  return body;
}

export function tusMetadata(fields) {
  const utf8 = (text) => Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return stated(fields)
    .map(([name, value]) => `${name} ${btoa(utf8(value))}`)
    .join(",");
}
