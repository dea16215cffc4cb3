// Sends the form of a result with this device's time zone, and only if the server can be reached.

import { utcOffset } from "../shared/local-time.js";
import { isReachable } from "../shared/reachable.js";

let sending = false;

// With the id in the address, going back and saving again corrects the result and adds no other.
const address = new URL(location);
address.searchParams.set("result_id", document.querySelector("[name=result_id]").value);
history.replaceState(null, "", address);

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
