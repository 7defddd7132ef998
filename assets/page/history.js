// The tab's history: the place to return to after a reload, and a Back button that closes dialogs.

let place = String(history.state?.place ?? "");
let isDialogOpen = false;
/** The address at which we added an entry for dialogs, while that entry is the current one. */
let addedAt = history.state?.isAdded ? location.href : null;

export const keptPlace = () => place;

/** @param {"replaceState" | "pushState"} method @param {boolean} isAdded */
function write(method, isAdded) {
  try {
    history[method]({ place, isAdded }, "");
    addedAt = isAdded ? location.href : null;
  } catch {
    // Safari limits how often this may be done. The next change is kept in its place.
  }
}

/** The history survives a reload, and a new link starts without it. @param {string} newPlace */
export function keepPlace(newPlace) {
  place = newPlace;
  write("replaceState", Boolean(addedAt));
}

/** One entry serves every dialog, so it stays when a dialog closes. @param {boolean} isOpen */
export function followDialog(isOpen) {
  isDialogOpen = isOpen;
  if (isOpen && !addedAt) write("pushState", true);
}

/** @param {() => void} closeDialog */
export function listenForBack(closeDialog) {
  addEventListener("popstate", () => {
    const hasLeftOurEntry = addedAt === location.href && !history.state?.isAdded;
    addedAt = history.state?.isAdded ? location.href : null;
    if (!hasLeftOurEntry) return;
    write("replaceState", false); // the place may have changed since this entry was left
    if (isDialogOpen) closeDialog();
    else history.back();
  });
}
