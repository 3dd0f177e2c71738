// Reads the names of a further part's functions, which wasm-bindgen has not seen and so has not demangled.

/**
 * The path of a plain function in Rust's v0 mangling, which the standard library has. Any other name stays as it is.
 * @type {(name: string) => string}
 */
export function demangled(name) {
  // One `N` and a letter for each part after the crate's name. Then each part follows its length.
  const [, nesting, parts] = /^_RI?((?:N[a-z])+)Cs[^_]*_(.*)/.exec(name) ?? [];
  if (!nesting) return name;
  const path = [];
  for (let rest = parts; path.length <= nesting.length / 2; ) {
    const [prefix, length] = /^(\d+)_?/.exec(rest) ?? [];
    if (!prefix) return name;
    const end = prefix.length + Number(length);
    path.push(rest.slice(prefix.length, end));
    rest = rest.slice(end);
  }
  return path.join("::");
}
