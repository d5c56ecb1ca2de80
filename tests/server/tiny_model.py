"""Writes a Llama of random weights, a few hundred kilobytes in size, in llama.cpp's GGUF format."""

import random
import struct

WIDTH, HIDDEN, ALIGNMENT = 32, 64, 32
WORDS = "bread mill the a is of warm rye river good old and you we not today".split()
TEMPLATE = "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant: "
NORMAL, UNKNOWN, CONTROL, BYTE = 1, 2, 3, 6


def text(value):
    return struct.pack("<Q", len(value.encode())) + value.encode()


def typed(value):
    """GGUF's number for the value's type, and its bytes."""
    if isinstance(value, list):
        kind = 5 if isinstance(value[0], int) else typed(value[0])[0]
        return 9, struct.pack("<IQ", kind, len(value)) + b"".join(typed(item)[1] for item in value)
    if isinstance(value, str):
        return 8, text(value)
    return (6, struct.pack("<f", value)) if isinstance(value, float) else (4, struct.pack("<I", value))


def padded(data):
    return data + bytes(-len(data) % ALIGNMENT)


def write_model(path, liked):
    """It says any token for which `liked` is true, at random, and others only where a grammar leaves no choice."""
    chance = random.Random(7)
    tokens = [("<unk>", UNKNOWN), ("<s>", CONTROL), ("</s>", CONTROL), *((f"<0x{i:02X}>", BYTE) for i in range(256)),
              *((token, NORMAL) for token in ["▁", '"', *("▁" + word for word in WORDS)])]

    def matrix(rows, columns, first=None):
        """`first` gives each row's first weight. The embeddings' is constant, so the output's acts as a bias."""
        return [[first(row) if first and column == 0 else chance.gauss(0, 0.02) for column in range(columns)]
                for row in range(rows)]

    ones = [[1.0] * WIDTH]
    tensors = {"token_embd": matrix(len(tokens), WIDTH, lambda row: 1.0), "output_norm": ones,
               "output": matrix(len(tokens), WIDTH, lambda row: 0.0 if liked(tokens[row][0]) else -4.0),
               "blk.0.attn_norm": ones, "blk.0.ffn_norm": ones, "blk.0.ffn_down": matrix(WIDTH, HIDDEN),
               **{f"blk.0.attn_{part}": matrix(WIDTH, WIDTH) for part in ("q", "k", "v", "output")},
               **{f"blk.0.ffn_{part}": matrix(HIDDEN, WIDTH) for part in ("gate", "up")}}
    settings = {"general.architecture": "llama", "llama.context_length": 8192, "llama.embedding_length": WIDTH,
                "llama.block_count": 1, "llama.feed_forward_length": HIDDEN, "llama.attention.head_count": 1,
                "llama.attention.layer_norm_rms_epsilon": 1e-5, "tokenizer.ggml.model": "llama",
                "tokenizer.ggml.tokens": [token for token, _ in tokens], "tokenizer.ggml.scores": [0.0] * len(tokens),
                "tokenizer.ggml.token_type": [kind for _, kind in tokens], "tokenizer.chat_template": TEMPLATE}

    head, weights = b"GGUF" + struct.pack("<IQQ", 3, len(tensors), len(settings)), b""
    for key, value in settings.items():
        kind, data = typed(value)
        head += text(key) + struct.pack("<I", kind) + data
    for name, rows in tensors.items():
        shape = [len(rows[0]), len(rows)] if len(rows) > 1 else [len(rows[0])]
        head += text(name + ".weight") + struct.pack(f"<I{len(shape)}QIQ", len(shape), *shape, 0, len(weights))
        weights += padded(b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows))
    path.write_bytes(padded(head) + weights)
