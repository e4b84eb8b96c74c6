"""What the tests do with a browser. chromium.py and firefox.py supply the rest."""

PATIENCE = 60  # seconds


class Browser:
    def wait_until(self, condition):
        """Return once a change to the page has made a JavaScript expression true."""
        self.evaluate(f"""new Promise((done) => {{
            const check = () => ({condition}) && done();
            new MutationObserver(check).observe(document, {{subtree: true, childList: true,
                                                           attributes: true}});
            check();
        }})""")

    def click(self, selector, times=1):
        x, y = self.evaluate(f"""(() => {{
            const target = document.querySelector('{selector}');
            target.scrollIntoView({{block: 'nearest'}});
            const box = target.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }})()""")
        self.click_at(round(x), round(y), times)

    def screenshot(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.capture())
