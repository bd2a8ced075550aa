// Written into each page's head, apart from the rest, which an old browser may fail to parse.
document.addEventListener("DOMContentLoaded", function () {
  // The first of each with all of these are Safari 16.4, Chrome 110 and Firefox 121.
  const recent =
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    "toSorted" in Array.prototype &&
    CSS.supports("selector(:has(a))");
  const notice = document.getElementById("too-old");
  if (notice && !recent) notice.removeAttribute("hidden");
});
