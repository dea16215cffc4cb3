// The owner's secret stands after the # of a link, which a browser sends to no server.

const form = document.getElementById("enter");
const link = new URLSearchParams(location.hash.slice(1));

history.replaceState(null, "", location.pathname);
form.elements.secret.value = link.get("secret") ?? "";
form.elements.then.value = link.get("then") ?? "";
form.submit();
