"""A scripted stand-in for a model's endpoint and a moderation endpoint, on loopback."""

import collections
import http.server
import json
import threading

Call = collections.namedtuple("Call", "path headers body")

COMPANIONS = """\
- {id: odile, place: stall, talk: trader, model: {persona: Brisk and floury.}}
- {id: guard, place: [12, 40], talk: trader}
"""


def completion(content, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}
    return 200, json.dumps({"choices": [choice], "usage": {"total_tokens": 10}}).encode()


def says(text, verb="none"):
    return completion(json.dumps({"text": text, "verb": verb}))


def verdict(flagged):
    return 200, json.dumps({"results": [{"flagged": flagged}]}).encode()


class Endpoint:
    """Gives the replies in `script`, and then `usual`. A reply is a status and a body, or None to hang up."""

    def __init__(self, test, usual=says("Ask me about bread.")):
        self.calls, self.script, self.usual = [], collections.deque(), usual
        self.open = threading.Event()  # While it is clear, replies are held back.
        self.open.set()
        endpoint = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                reply = endpoint.script.popleft() if endpoint.script else endpoint.usual
                endpoint.calls.append(Call(self.path, self.headers, body))
                endpoint.open.wait()
                if reply is not None:
                    self.send_response(reply[0])
                    self.send_header("Location", endpoint.url + "/elsewhere")
                    self.send_header("Content-Length", str(len(reply[1])))
                    self.end_headers()
                    self.wfile.write(reply[1])

            def log_message(self, *_):
                pass

        class Server(http.server.ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                """Burgh hangs up on a reply that is late or too large."""

        self.server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/v1"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        test.addCleanup(self.close)

    def close(self):
        self.open.set()
        self.server.shutdown()
        self.server.server_close()
