// The server has deleted a player. This removes their name and their boxes from the browser too.

import { forgetEntriesWith } from "../shared/storage.js";

const page = document.getElementById("deleted");
forgetEntriesWith(JSON.parse(page.dataset.traces));
delete page.dataset.traces;
