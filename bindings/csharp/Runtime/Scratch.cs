#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Burgh {
  /// <summary>Native memory for one call's arguments, which the next call uses again.</summary>
  internal sealed unsafe class Scratch : IDisposable {
    readonly List<IntPtr> outgrown = new List<IntPtr>();
    byte* block;
    long capacity, used;

    ~Scratch() => Free();

    public T* Take<T>(int count) where T : unmanaged {
      long size = ((long)count * sizeof(T) + 16) & ~15L;
      if (used + size > capacity) {
        long larger = 2 * (capacity + size);
        var fresh = (byte*)Marshal.AllocHGlobal((IntPtr)larger);
        if (block != null) outgrown.Add((IntPtr)block);
        block = fresh;
        (capacity, used) = (larger, 0);
      }
      used += size;
      return (T*)(block + used - size);
    }

    public T* Copy<T>(T value) where T : unmanaged {
      T* copy = Take<T>(1);
      *copy = value;
      return copy;
    }

    public byte* Bytes(ReadOnlySpan<byte> bytes) {
      byte* copy = Take<byte>(bytes.Length);
      bytes.CopyTo(new Span<byte>(copy, bytes.Length));
      return copy;
    }

    public byte* Text(string text, out nuint size) {
      if (text == null) throw new ArgumentNullException(nameof(text));
      int length = Encoding.UTF8.GetByteCount(text);
      byte* bytes = Take<byte>(length + 1);
      fixed (char* characters = text) Encoding.UTF8.GetBytes(characters, text.Length, bytes, length);
      bytes[length] = 0;
      size = (nuint)length;
      return bytes;
    }

    public byte* Text(string? text) {
      if (text == null) return null;
      if (text.IndexOf('\0') >= 0) throw new ArgumentException("An id or a name may not hold U+0000.");
      return Text(text, out _);
    }

    public void Reset() {
      foreach (IntPtr old in outgrown) Marshal.FreeHGlobal(old);
      outgrown.Clear();
      used = 0;
    }

    public void Dispose() => Free();

    void Free() {
      Reset();
      Marshal.FreeHGlobal((IntPtr)block);
      block = null;
      capacity = 0;
    }
  }
}
