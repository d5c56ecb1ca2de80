#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Burgh {
  /// <summary>Burgh's log. Without a handler it is silent.</summary>
  public static unsafe class BurghLog {
    /// <summary>
    /// Raised on the calling thread for each call that Burgh refuses, and with <see cref="ErrorCode.Ok"/> for each pack
    /// that is opened. A handler may not use Burgh. What it throws comes out of the call.
    /// </summary>
    public static event Action<ErrorCode, string>? Written;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void Callback(IntPtr user, ErrorCode code, IntPtr message);

    static readonly Callback callback = Write;
    [ThreadStatic] static ExceptionDispatchInfo? fault;
    [ThreadStatic] static bool writing;

    internal static void* Pointer => (void*)Marshal.GetFunctionPointerForDelegate(callback);

    internal static void CheckNotWriting() {
      if (writing) throw new InvalidOperationException("A handler of the log may not use Burgh.");
    }

    internal static void Rethrow() {
      ExceptionDispatchInfo? thrown = fault;
      fault = null;
      thrown?.Throw();
    }

    [MonoPInvokeCallback(typeof(Callback))]
    static void Write(IntPtr user, ErrorCode code, IntPtr message) {
      writing = true;
      try {
        Written?.Invoke(code, Marshal.PtrToStringUTF8(message)!);
      } catch (Exception exception) {
        fault ??= ExceptionDispatchInfo.Capture(exception);
      } finally {
        writing = false;
      }
    }
  }
}
