// Starts the content scripts, and answers the background and the popup.

/** @param {ToPage} message */
async function answer(message) {
  switch (message.type) {
    case "status":
      if (message.byReader) Object.assign(visit, { invited: true, dismissed: false, announced: true });
      return {
        visitId: visit.id,
        invited: visit.invited,
        judged: visit.analysis !== undefined,
        isPublic: isPublicPage(),
      };
    case "capture":
      return captureVisit();
    case "show":
      return showAnalysis(message);
    case "reveal":
      return revealSpan(message.text, message.span);
    case "settings-changed":
      setLinkMarks(message.markLinks);
      return checkAfresh(0);
  }
}

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  answer(message).then(respond, (error) => {
    respond(null);
    throw error;
  });
  return true;
});

watchPage();
