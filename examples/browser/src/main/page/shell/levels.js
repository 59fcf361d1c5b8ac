"use strict";

/** Level files, as `{ name, text }`. A huge or broken one is `{ name, bytes }`, for the rules to refuse. */
const levelFiles = {
  /** One byte more than the rules take, so that the page never holds all of a huge file. */
  MOST_BYTES: 20_000_001,
  MARKS: { "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff], "utf-8": [0xef, 0xbb, 0xbf] },

  /** In the order of their names, which is the playing order. */
  read(files) {
    return Promise.all(files
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(async (file) => ({ name: file.name, ...this.decode(new Uint8Array(await file.slice(0, this.MOST_BYTES).arrayBuffer())) })));
  },

  /** Chooses the encoding as `LevelText.decode` does. The browser decodes, as TeaVM lacks Windows-1252. */
  decode(bytes) {
    if (bytes.length === this.MOST_BYTES) return { bytes };
    const marked = Object.keys(this.MARKS).find((encoding) => this.MARKS[encoding].every((byte, i) => bytes[i] === byte));
    for (const encoding of marked ? [marked] : ["utf-8", "windows-1252"]) {
      try {
        return { text: new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes) };
      } catch {
        // It is not in this encoding.
      }
    }
    return { bytes };
  },

  bytesOf: ({ text, bytes }) => new Int8Array(bytes ?? new TextEncoder().encode(text)),
};
