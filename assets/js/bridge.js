// What Python cannot do for itself. MicroPython cannot catch a JavaScript exception, so calls
// that may throw are made here. Nor can it measure a string before the string has crossed over.

export const siteRoot = new URL("../../", import.meta.url).href;

export const lengthOf = (holder, name) => holder[name].length;

// A NUL would cut the string short on its way to Python.
export const textOf = (holder, name) => holder[name].replaceAll("\0", "\ufffd");

// A long string cannot cross as a bare result, so these two wrap theirs for `textOf`.
export const decode = (bytes, encoding) => ({ text: new TextDecoder(encoding).decode(bytes) });

export const base64 = (buffer) => ({
  text: btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join("")),
});

export function readStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export const storedLength = (key) => readStored(key)?.length ?? 0;

export function writeStored(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

export async function share(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // Closing the share sheet is an answer, not a failure.
    return error.name === "AbortError" ? "shared" : copy(text);
  }
}
