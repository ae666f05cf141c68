// What a reader can see. Text hidden from the reader must not sway the verdict.

const TRANSPARENT = /^rgba\(.*, 0\)$/;

/**
 * The children as they are drawn: through shadow roots and slots, and not inside a closed `details`.
 * @param {Element} element
 * @returns {Node[]}
 */
function renderedChildren(element) {
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length) return assigned;
  }
  if (element instanceof HTMLDetailsElement && !element.open) {
    return [...element.querySelectorAll(":scope > summary")];
  }
  // Several times faster than iterating over `childNodes`.
  const children = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling)
    children.push(child);
  return children;
}

/** @param {Element} element */
function isEditable(element) {
  return (
    (element.hasAttribute("contenteditable") && element.getAttribute("contenteditable") !== "false") ||
    element.getAttribute("role") === "textbox"
  );
}

/**
 * Whether nothing can be seen inside an element that is displayed.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isHidden(element, style) {
  if (style.contentVisibility === "hidden") return true;
  // Many articles fade their paragraphs in as the reader scrolls.
  if (style.opacity === "0") return style.transitionDuration === "0s" && style.animationName === "none";
  const clips = style.overflowY === "hidden";
  const { position } = style;
  if (!clips && position !== "absolute" && position !== "fixed") return false;
  const box = element.getBoundingClientRect();
  const offPage = position !== "static" && (box.right + scrollX < 0 || box.bottom + scrollY < 0);
  // An empty box does not clip children that are positioned out of it.
  const child = element.firstElementChild;
  const holdsLayer = () => child !== null && /absolute|fixed/.test(getComputedStyle(child).position);
  return offPage || (clips && Math.min(box.width, box.height) <= 1 && !holdsLayer());
}

/**
 * Whether the element's own text can be read.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {string} text
 */
function isLegible(element, style, text) {
  if (style.visibility !== "visible" && getComputedStyle(document.body).visibility === "visible")
    return false;
  // The remaining checks cost more, and a few words cannot carry a hidden message.
  if (text.length < 40) return true;
  if (parseFloat(style.fontSize) < 4 || parseFloat(style.textIndent) < -999) return false;
  // Headlines are often white over a photograph, or transparent over a gradient.
  if (element.closest("h1")) return true;
  return !TRANSPARENT.test(style.color) && style.color !== backdropColour(element);
}

/**
 * The plain colour behind an element, or null where a picture may be.
 * @param {Element} element
 */
function backdropColour(element) {
  for (let layer = /** @type {Element | null} */ (element); layer; layer = layer.parentElement) {
    const style = getComputedStyle(layer);
    if (style.backgroundImage !== "none" || style.position === "absolute") return null;
    if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor;
  }
  return null;
}
