// Sends the form of a result with this device's time zone, and only if the server can be reached.

import { utcOffset } from "./local-time.js";
import { isReachable } from "./reachable.js";

let sending = false;

for (const form of document.forms) {
  form.addEventListener("formdata", ({ formData }) => formData.set("utc_offset", utcOffset));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    if (await isReachable()) form.submit();
    sending = false;
  });
}
