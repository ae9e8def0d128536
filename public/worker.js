// @ts-check
// Starts the page's own wasm as a worker, and tells the page if its script cannot be fetched.

self.onmessage = ({ data: [script, module] }) => {
  import(script).then((app) => app.default({ module_or_path: module })).catch(() => postMessage(null));
};
