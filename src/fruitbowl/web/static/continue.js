// A scanned code stands after the #, which a browser sends to no server.

const field = document.getElementById("code");

function takeCode() {
  if (!location.hash) return;
  field.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

addEventListener("hashchange", takeCode);
takeCode();
