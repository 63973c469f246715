// Rotates a venue's boards, keeps them live, and reconnects by itself.
(function () {
  const slideMillis = 12000;
  const retryMillis = 2000;
  const reloadMillis = 10000;
  const silenceMillis = 40000; // the server speaks at least every 15 seconds

  const body = document.body;
  const slides = () => Array.from(document.querySelectorAll(".slide"));
  const latest = () => Array.from(document.querySelectorAll("footer [data-score]"));
  const keyed = (key) => slides().find((slide) => slide.dataset.key === key);

  let shownKey, freshScore, turnTimer, reconnectTimer, source, clockOffset;

  function show(slide, entering) {
    slides().forEach((other) => other.classList.remove("shown", "entering"));
    slide.classList.add("shown");
    shownKey = slide.dataset.key;
    if (entering) {
      slide.classList.add("entering");
      clearTimeout(turnTimer);
      turnTimer = setTimeout(turn, slideMillis);
    }
  }

  function turn() {
    const all = slides();
    show(all[(all.indexOf(keyed(shownKey)) + 1) % all.length], true);
  }

  function tick() {
    const days = document.querySelector("header").dataset.days;
    const two = (n) => String(Math.floor(n)).padStart(2, "0");
    document.querySelectorAll("[data-until]").forEach((clock) => {
      const left = Math.max(0, Math.ceil((clock.dataset.until - Date.now() - clockOffset) / 1000));
      const time = `${two((left / 3600) % 24)}:${two((left / 60) % 60)}:${two(left % 60)}`;
      clock.textContent = left >= 86400 ? `${Math.floor(left / 86400)}${days} ${time}` : time;
    });
  }

  // A television's own clock is often wrong, so countdowns follow the server's.
  function setClock() {
    clockOffset = document.querySelector("header").dataset.now - Date.now();
    tick();
  }

  // A new score brings its board up at once, with its line lit.
  function update(html) {
    const known = latest().map((score) => score.dataset.score);
    body.innerHTML = html;
    // An updated server's boards need its styles. The wait keeps replicas of two releases from causing a loop.
    if (document.querySelector("header").dataset.release !== body.dataset.release && performance.now() > reloadMillis) location.reload();
    const newest = latest()[0];
    const isNews = newest && !known.includes(newest.dataset.score);
    if (isNews) freshScore = newest.dataset.score;
    const itsSlide = isNews && slides().find((slide) => slide.dataset.board === newest.dataset.board);
    show(itsSlide || keyed(shownKey) || slides()[0], Boolean(itsSlide));
    document.querySelectorAll("[data-score]").forEach((line) => line.classList.toggle("fresh", line.dataset.score === freshScore));
    setClock();
  }

  function reconnectIn(millis) {
    clearTimeout(reconnectTimer);
    reconnectTimer = setTimeout(() => {
      body.classList.add("offline");
      connect();
    }, millis);
  }

  // EventSource gives up for good on an error page, and never notices a dead
  // link, so both are handled here.
  function connect() {
    if (source) source.close();
    source = new EventSource(body.dataset.live);
    reconnectIn(silenceMillis);
    source.onmessage = (event) => {
      body.classList.remove("offline");
      update(JSON.parse(event.data));
      reconnectIn(silenceMillis);
    };
    source.onerror = () => {
      source.close();
      body.classList.add("offline");
      reconnectIn(retryMillis);
    };
  }

  show(slides()[0], true);
  setClock();
  setInterval(tick, 250);
  connect();
})();
