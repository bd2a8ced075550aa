// The site's worker as Pyodide's guide would have it, to measure ours against.

const RUNTIME = new URL("../python/", import.meta.url);

async function start() {
  const rollers = fetch(new URL("rollers.zip", RUNTIME)).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME).href);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await rollers, "zip");
  const { answer } = pyodide.pyimport("rollers.bridge");
  postMessage({ ready: true });
  return answer;
}

// It cannot report progress, and on a thin network the page would take its silence for a stall.
const pulse = setInterval(() => postMessage({ downloaded: true }), 1000);
const python = start().finally(() => clearInterval(pulse));

onmessage = async ({ data: { id, request, sheets } }) => {
  if (id) postMessage({ id, answer: (await python)(request, sheets) });
};
