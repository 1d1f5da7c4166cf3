// Makes each block of Python on the page a cell that can be edited and run.
(() => {
  const script = document.currentScript;
  const indexURL = new URL(script.dataset.pyodide.replace(/\/?$/, "/"), script.src).href;

  function make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  const status = make("span", { role: "status" });
  const progress = make("progress", { ariaLabel: "Progress" });
  const stop = make("button", { onclick: () => endPython("Stopped. Your code is kept.") }, "Stop");
  const bar = make("div", { className: "try-bar" }, status, progress, stop);

  let worker = null;
  let running = null; // the cell being run, and what to call when it ends

  function tell(text, fraction) {
    status.textContent = text;
    if (fraction === undefined) progress.removeAttribute("value");
    else progress.value = fraction;
    progress.hidden = stop.hidden = !running;
    document.body.classList.toggle("try-busy", Boolean(running));
  }

  function finish(succeeded, text) {
    const { cell, resolve } = running;
    running = null;
    cell.hasRun = succeeded;
    cell.box.ariaBusy = false;
    if (document.activeElement === stop) cell.editor.focus();
    tell(text);
    resolve(succeeded);
  }

  // A loop cannot be interrupted, so the whole of Python goes, with all that the cells defined.
  function endPython(text) {
    worker?.terminate();
    worker = null;
    for (const cell of cells) cell.hasRun = false;
    if (running) finish(false, text);
  }

  function fail(cause) {
    const served = location.protocol !== "file:";
    const advice = served ? "Check your connection" : "Open this page from a web server";
    running?.cell.show("error", `Python is not running: ${cause}. ${advice}, and press Run again.`);
    endPython("Python is not running.");
  }

  function hear({ data: { kind, text, fraction } }) {
    if (kind === "progress") tell(text, fraction);
    else if (kind === "done") finish(true, "Ready.");
    else if (kind === "raised") finish(false, `There is an error in ${running.cell.name}.`);
    else if (kind === "broken") fail(text);
    else running.cell.show(kind, text);
  }

  function runOne(cell) {
    return new Promise((resolve) => {
      running = { cell, resolve };
      cell.output.style.minHeight = `${cell.output.offsetHeight}px`; // so the page does not jump
      cell.output.replaceChildren();
      cell.box.ariaBusy = true;
      tell(worker ? `Running ${cell.name}…` : "Downloading Python…");
      try {
        worker ??= new Worker(new URL("worker.js", script.src), { type: "module" });
      } catch (error) {
        return fail(error.message);
      }
      worker.onmessage = hear;
      worker.onerror = (event) => fail(event.message ?? "its script could not be fetched");
      worker.postMessage({ indexURL, source: cell.editor.value, name: cell.name });
    }).finally(() => (cell.output.style.minHeight = ""));
  }

  // A cell may need those above it, so any of them that has not run goes first.
  async function run(cell) {
    if (running) return;
    const earlier = cells.slice(0, cells.indexOf(cell)).filter((each) => !each.hasRun);
    for (const each of [...earlier, cell]) {
      if (!(await runOne(each))) return each.box.scrollIntoView({ block: "nearest" });
    }
    cell.box.scrollIntoView({ block: "nearest" });
  }

  // Edits outlast a reload, where the browser allows it.
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  class Cell {
    hasRun = false;

    constructor(block, index) {
      this.name = `cell ${index + 1}`;
      this.original = block.textContent.trimEnd();
      this.key = `${location.pathname} ${index} ${this.original}`;
      this.editor = make("textarea", {
        ariaLabel: `Code of ${this.name}`,
        spellcheck: false,
        autocapitalize: "off",
        wrap: "off",
        value: withStorage((kept) => kept.getItem(this.key)) ?? this.original,
        oninput: () => this.edited(),
        onkeydown: (event) => this.pressed(event),
      });
      this.reset = make("button", { onclick: () => this.restore() }, "Undo my edits");
      const button = make("button", { className: "try-run", onclick: () => run(this) }, "Run");
      const tools = make("div", { className: "try-tools" }, button, this.reset);
      tools.append(make("small", {}, this.name));
      this.output = make("div", { className: "try-output", ariaLive: "polite" });
      this.box = make("div", { className: "try-cell" }, this.editor, tools, this.output);
      block.replaceWith(this.box);
      this.edited();
    }

    edited() {
      const { value } = this.editor;
      const same = value === this.original;
      this.editor.rows = value.split("\n").length;
      this.reset.hidden = same;
      this.hasRun = false;
      withStorage((kept) => (same ? kept.removeItem(this.key) : kept.setItem(this.key, value)));
    }

    restore() {
      this.editor.value = this.original;
      this.editor.focus();
      this.edited();
    }

    // Tab is left to move the focus, so Enter does the indenting.
    pressed(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (event.shiftKey || event.ctrlKey || event.metaKey) return run(this);
      const line = this.editor.value.slice(0, this.editor.selectionStart).split("\n").at(-1);
      const indent = line.match(/^ */)[0] + (line.endsWith(":") ? "    " : "");
      document.execCommand("insertText", false, `\n${indent}`); // the only edit that can be undone
    }

    show(kind, text) {
      if (kind === "picture") {
        // As an image, a picture can run no script and fetch nothing.
        const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
        const words = parsed.querySelectorAll(":root > title, :root > desc");
        const alt = Array.from(words, (each) => each.textContent).join(" ");
        const src = `data:image/svg+xml,${encodeURIComponent(text)}`;
        return this.output.append(make("img", { src, alt }));
      }
      const className = `try-${kind}`;
      if (this.output.lastChild?.className !== className) {
        this.output.append(make("pre", { className }));
      }
      this.output.lastChild.append(text);
    }
  }

  const blocks = document.querySelectorAll("article .highlight-python");
  const cells = Array.from(blocks, (block, index) => new Cell(block, index));
  document.body.append(bar);
  tell("Press Run, or Shift+Enter, in any cell.");
})();
