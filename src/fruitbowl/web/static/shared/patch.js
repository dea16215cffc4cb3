// Brings part of the page in line with fresh HTML by changing only what differs, so that focus,
// scrolling, open folds and half-made choices survive.

/**
 * Makes the children of `target` those of `html`. Elements are paired by id, else in order.
 * What the player typed or ticked is kept, unless `reset` says to forget it.
 */
export function patch(target, html, reset = false) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(target, template.content, reset);
}

function patchChildren(parent, wanted, reset) {
  const children = [...wanted.childNodes];
  const partners = pair([...parent.childNodes], children);
  const kept = new Set(partners);
  // Removing first leaves the survivors in order. Moving one would take its focus away.
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  children.forEach((child, index) => {
    const partner = partners[index];
    if (partner && partner === next) next = next.nextSibling;
    else parent.insertBefore(partner ?? child, next);
    if (partner) patchNode(partner, child, reset);
  });
}

/** Returns the existing node, if any, that will become each wanted node. Order is kept. */
function pair(present, wanted) {
  const key = (node) => `${node.nodeName}#${node.id ?? ""}`;
  const named = new Map(present.filter((node) => node.id).map((node) => [key(node), node]));
  let from = 0;
  return wanted.map((child) => {
    if (child.id) {
      const partner = named.get(key(child));
      from = Math.max(from, present.indexOf(partner) + 1);
      return partner;
    }
    // A node without an id is never paired with one that lies beyond a node with an id.
    for (let index = from; index < present.length && !present[index].id; index++) {
      if (kind(present[index]) !== kind(child)) continue;
      from = index + 1;
      return present[index];
    }
    return undefined;
  });
}

/** An element with another `data-key` is made anew, which starts its CSS animations. */
function kind(node) {
  return `${node.nodeName} ${node.dataset?.key}`;
}

function patchNode(node, wanted, reset) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  const offered = defaults(node);
  patchAttributes(node, wanted);
  patchChildren(node, wanted, reset);
  if (offered !== null && (reset || offered !== defaults(node))) resetControl(node);
}

function patchAttributes(element, wanted) {
  const players = (name) => name === "open" && element.matches("details");
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !players(name)) element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value && !players(name)) element.setAttribute(name, value);
  }
}

/** Returns what the server last put in a form control, or null for any other element. */
function defaults(element) {
  if (element.matches("input")) return `${element.defaultChecked} ${element.defaultValue}`;
  if (element.matches("select")) return element.querySelector("[selected]")?.value ?? "";
  return null;
}

function resetControl(control) {
  if (control.matches("select")) {
    for (const option of control.options) option.selected = option.defaultSelected;
  } else if (control.matches("[type=radio], [type=checkbox]")) {
    control.checked = control.defaultChecked;
  } else {
    control.value = control.defaultValue;
  }
}
