#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Burgh {
  /// <summary>Strings from UTF-8. Short ones are kept, so that a place or an activity asked for each frame makes no garbage.</summary>
  internal sealed unsafe class Texts {
    const int LongestKept = 64, MostKept = 65536;
    readonly Dictionary<ulong, (byte[] Bytes, string Text)> kept = new Dictionary<ulong, (byte[], string)>();

    public string? Read(byte* text) {
      if (text == null) return null;
      int length = 0;
      ulong hash = 14695981039346656037;
      for (; text[length] != 0; ++length) hash = unchecked((hash ^ text[length]) * 1099511628211);
      var bytes = new ReadOnlySpan<byte>(text, length);
      if (kept.TryGetValue(hash, out var known) && bytes.SequenceEqual(known.Bytes)) return known.Text;
      string made = Encoding.UTF8.GetString(text, length);
      if (length > LongestKept) return made;
      if (kept.Count == MostKept) kept.Clear();
      kept[hash] = (bytes.ToArray(), made);
      return made;
    }

    /// <summary>Some bytes of a text, and where they lie in its string.</summary>
    public static string Cut(byte* text, nuint from, nuint to, out int start, out int end) {
      string part = Encoding.UTF8.GetString(text + from, (int)(to - from));
      start = Encoding.UTF8.GetCharCount(text, (int)from);
      end = start + part.Length;
      return part;
    }
  }
}
