// A puzzle takes its card as the table does. The answer is an ordinary form, and a new page.

import { watchDrags } from "./table/drag.js";
import { watchCards } from "./table/hand.js";
import { watchKeys } from "./table/keyboard.js";
import { watchRows } from "./table/rows.js";

watchRows();
watchDrags();
watchCards();
watchKeys();
