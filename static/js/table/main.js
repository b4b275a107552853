// The server renders the table and knows the rules. These modules pace it and take input.

import { watchAttention } from "./attention.js";
import { watchClock } from "./clock.js";
import { connect } from "./connection.js";
import { watchCards } from "./hand.js";
import { watchKeys } from "./keyboard.js";
import { watchSheets } from "./sheets.js";
import { stage } from "./stage.js";
import { watchHelp } from "./updates.js";
import { watchStatus } from "./status.js";

watchHelp();
connect();
watchCards();
watchKeys();
watchSheets();
if ("live" in stage.dataset) {
  watchClock();
  watchStatus();
  watchAttention();
}
