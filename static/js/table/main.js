// The server renders the table and knows the rules. These modules pace it and take input.

import { watchAttention } from "./attention.js";
import { watchClock } from "./clock.js";
import { connect } from "./connection.js";
import { dealOnArrival } from "./dealing.js";
import { watchDrags } from "./drag.js";
import { watchCards } from "./hand.js";
import { watchKeys } from "./keyboard.js";
import { watchOffers } from "./motion.js";
import { watchRows } from "./rows.js";
import { watchSheets } from "./sheets.js";
import { stage, watchFelt } from "./stage.js";
import { watchImpatience } from "./updates.js";
import { watchStatus } from "./status.js";
import { watchWaiting } from "./waiting.js";

watchFelt();
watchRows();
dealOnArrival();
watchDrags();
watchImpatience();
watchWaiting();
watchOffers();
connect();
watchCards();
watchKeys();
watchSheets();
if ("live" in stage.dataset) {
  watchClock();
  watchStatus();
  watchAttention();
}
