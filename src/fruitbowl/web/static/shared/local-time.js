// Makes "today" and "this week" follow this device's clock, which may differ from the server's.

export const utcOffset = -new Date().getTimezoneOffset();

for (const link of document.querySelectorAll("a[data-with-utc-offset]")) {
  link.search += `&utc_offset=${utcOffset}`;
}
for (const field of document.querySelectorAll("input[data-moment]")) {
  field.valueAsDate = new Date((Number(field.dataset.moment) + utcOffset * 60) * 1000);
}
