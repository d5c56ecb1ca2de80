#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Burgh {
  /// <summary>A compiled town, from <c>burgh build</c>. Any thread may use it, and its worlds outlast it.</summary>
  public sealed unsafe class TownPack : IDisposable {
    readonly Owner owner;

    /// <summary>That of the native library, such as "0.1.0".</summary>
    public static string LibraryVersion => Marshal.PtrToStringUTF8((IntPtr)Native.burgh_version())!;

    // Each owns the pack before it checks, since a handler of the log may throw though the pack has opened.
    public TownPack(string path) {
      BurghLog.CheckNotWriting();
      using var scratch = new Scratch();
      burgh_pack pack = default;
      ErrorCode code = Native.burgh_open_pack(Native.Context, scratch.Text(path), &pack);
      owner = new Owner(pack);
      Native.Check(code);
    }

    public TownPack(ReadOnlySpan<byte> bytes) {
      BurghLog.CheckNotWriting();
      burgh_pack pack = default;
      fixed (byte* data = &MemoryMarshal.GetReference(bytes)) {
        ErrorCode code = Native.burgh_open_pack_bytes(Native.Context, data, (nuint)bytes.Length, &pack);
        owner = new Owner(pack);
        Native.Check(code);
      }
    }

    public void Dispose() => owner.Dispose();

    // Should another thread close the pack meanwhile, Burgh refuses the stale handle.
    internal static burgh_pack HandleOf(TownPack pack) {
      if (pack == null) throw new ArgumentNullException(nameof(pack));
      return pack.owner.IsClosed ? throw new ObjectDisposedException(nameof(TownPack)) : pack.owner.Pack;
    }
  }
}
