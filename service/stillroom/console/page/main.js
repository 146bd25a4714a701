import { refreshClaim } from "./claim.js";
import { refreshDetail, startDetail } from "./detail.js";
import { acceptFiles } from "./drop.js";
import { startFilters } from "./filters.js";
import { refreshGrid, startGrid } from "./grid.js";
import { startPulse } from "./pulse.js";
import { refreshQueue, startQueue } from "./queue.js";
import { signIn } from "./session.js";
import { refreshStats } from "./stats.js";
import { send } from "./tray.js";
import { startViews } from "./views.js";

await signIn();

startFilters();
startGrid();
startQueue();
startViews();
startDetail();
acceptFiles(send);
// Last, so that a round begins only once every part has followed a change of address.
startPulse(refreshStats, refreshGrid, refreshQueue, refreshDetail, refreshClaim);
