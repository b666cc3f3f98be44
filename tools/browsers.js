// The oldest browsers that the game supports, by the names in MDN's compatibility data.
export const OLDEST = { chrome: "103", firefox: "115", safari: "16.4", safari_ios: "16.4" };

// The boot script must run even in these, to say that they are too old. They are the first that
// can parse its `import()`.
export const TOLD_TOO_OLD = ["chrome63", "firefox67", "safari11.1"];

// One number, which sorts as versions do.
export function versionNumber(version) {
  const [major, minor = 0] = version.split(".");
  return (major << 16) | (minor << 8);
}
