// Builds elements. Text only ever becomes a text node, never markup.

const isAttributes = (value) => value?.constructor === Object;
const isPresent = (value) => value !== null && value !== undefined && value !== false;
const nodes = (children) => children.flat(Infinity).filter(isPresent);

function build(create, selector, children) {
  const [tag, ...classes] = selector.split('.');
  const element = create(tag);
  const attributes = isAttributes(children[0]) ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name === 'class') classes.push(...Object.keys(value).filter((key) => value[key]));
    else if (name.startsWith('--')) element.style.setProperty(name, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? '' : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children));
  return element;
}

/** h('a.button', {href, onclick, class: {big: true}, '--hue': 40}, ...children). False and null are left out. */
export const h = (selector, ...children) => build((tag) => document.createElement(tag), selector, children);

export const svg = (selector, ...children) =>
  build((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag), selector, children);

/** Replaces what a container holds. Focus stays on the element with the same data-key, or else on the container. */
export function fill(container, ...children) {
  const focused = document.activeElement;
  const hadFocus = container.contains(focused);
  container.replaceChildren(...nodes(children));
  if (!hadFocus) return;
  const twin = [...container.querySelectorAll('[data-key]:not(:disabled)')].find((e) => e.dataset.key === focused.dataset.key);
  if (!twin) container.tabIndex = -1;
  (twin ?? container).focus({ preventScroll: true });
}

/** Returns a function that refills the container only when its inputs differ from last time. */
export function refiller(container) {
  let last;
  return (inputs, draw) => {
    const next = JSON.stringify(inputs);
    if (next !== last) fill(container, draw());
    last = next;
  };
}
