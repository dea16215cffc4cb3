import "../shared/share.js";
import { offerTrial } from "./trial.js";

offerTrial(() => new URL(document.getElementById("trial").action).searchParams.toString());
