// A scanned code stands after the #, which a browser sends to no server.

const field = document.getElementById("code");

function takeCode() {
  if (!location.hash) return;
  field.value = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  history.replaceState(null, "", location.pathname + location.search);
}

addEventListener("hashchange", takeCode);
takeCode();
