// Sorts, filters and opens the file list. Without it the page shows every file open.
"use strict";
const table = document.querySelector(".files");
const files = [...table.tBodies];
const filter = document.getElementById("filter");
const cellText = (file, column) => file.rows[0].cells[column].textContent.trim();

function sortBy(heading) {
  const column = heading.cellIndex;
  const isCount = heading.classList.contains("count");
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : isCount;
  const compare = isCount ? (a, b) => a - b : new Intl.Collator().compare;
  const keys = new Map(files.map((file) => [file, cellText(file, column)]));
  files.sort((a, b) => (descending ? -1 : 1) * compare(keys.get(a), keys.get(b)));
  for (const file of files) table.append(file);
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
}

function applyFilter() {
  const words = filter.value.toLowerCase().split(/\s+/);
  for (const file of files) {
    const text = `${cellText(file, 0)} ${cellText(file, 1)} ${file.dataset.rules}`.toLowerCase();
    file.hidden = !words.every((word) => text.includes(word));
  }
  const shown = files.filter((file) => !file.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${files.length} shown`;
}

table.addEventListener("click", (event) => {
  const heading = event.target.closest("th");
  const row = event.target.closest(".file");
  if (heading) sortBy(heading);
  if (row) {
    const isOpen = row.parentElement.classList.toggle("open");
    row.querySelector("button").setAttribute("aria-expanded", isOpen);
  }
});
filter.addEventListener("input", applyFilter);
for (const link of document.querySelectorAll(".rule")) {
  link.addEventListener("click", () => {
    filter.value = link.textContent;
    applyFilter();
  });
}
table.classList.add("scripted");
sortBy(document.getElementById("errors"));
applyFilter();
