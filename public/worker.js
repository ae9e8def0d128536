// @ts-check
// Starts the wasm that this worker is named after, and tells the page if it cannot be fetched.

importScripts(`./${self.name}.js`);
// @ts-expect-error That script declares it.
wasm_bindgen({ module_or_path: `./${self.name}_bg.wasm` }).catch(() => postMessage(null));
