// The ways to the report other than the toolbar button.

/** @param {string} query */
function openReportWindow(query) {
  return chrome.windows.create({ url: `/popup/popup.html?${query}`, type: "popup", width: 460, height: 720 });
}

/** @param {import("./access.js").PageTab} tab */
export async function openReport({ id, windowId }) {
  // Some browsers and windows refuse to open the popup without a click on the toolbar itself.
  await chrome.action.openPopup({ windowId }).catch(() => openReportWindow(`tab=${id}`));
}

export async function addSelectionMenu() {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({
    id: "selection",
    title: "Analyse the selected text",
    contexts: ["selection"],
  });
}

/** @param {chrome.contextMenus.OnClickData} click */
export async function analyseSelection({ selectionText }) {
  // Handed over in memory: in the window's address, the text would reach the browser's history.
  await chrome.storage.session.set({ selection: selectionText });
  await openReportWindow("selection");
}
