export const FullTable = () => (
  <p class="small dim">
    Get the full table, with a phone each, a human Space Man, maps and PDFs: run{" "}
    <code>python3 run.py --lan</code> in this project's source, on a computer.
  </p>
);
