"use strict";

/** Bytes as a string with one character for each, which JSON and `btoa` can take. */
const byteStrings = {
  /** A call takes only so many arguments. */
  CHUNK: 8192,

  async read(blob) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    let string = "";
    for (let i = 0; i < bytes.length; i += this.CHUNK) string += String.fromCharCode(...bytes.subarray(i, i + this.CHUNK));
    return string;
  },

  toArray: (string) => new Int8Array(string.length).map((_, i) => string.charCodeAt(i)),

  isValid: (string) => !/[^\0-\xff]/.test(string),
};
