using System;
using System.Runtime.InteropServices;

namespace Wreck
{
    /// <summary>
    /// Owns one of wreck's objects. It keeps alive what it was made from, so handles may be
    /// disposed in any order.
    /// </summary>
    public abstract class Handle : SafeHandle
    {
        private SafeHandle?[] parents = Array.Empty<SafeHandle>();

        private protected Handle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Part of its parent, which destroys it.</summary>
        internal bool Borrowed { get; set; }

        /// <summary>Unlike IsClosed, true even while a child keeps the object alive.</summary>
        internal bool IsDisposed { get; private set; }

        protected override void Dispose(bool disposing)
        {
            IsDisposed = true;
            base.Dispose(disposing);
        }

        private protected abstract void Destroy();

        /// <summary>What went wrong in making it, if it knows more than the result does.</summary>
        private protected virtual string Explain() => "";

        protected override bool ReleaseHandle()
        {
            if (!Borrowed) Destroy();
            foreach (SafeHandle? parent in parents) parent?.DangerousRelease();
            return true;
        }

        internal T Adopt<T>(string call, Result result, IntPtr made, params SafeHandle?[] sources)
            where T : Handle
        {
            SetHandle(made);
            if (result != Result.Ok)
            {
                using (this) throw new WreckException(result, call, IsInvalid ? "" : Explain());
            }
            foreach (SafeHandle? source in sources)
            {
                bool added = false;
                source?.DangerousAddRef(ref added);
            }
            parents = sources;
            return (T)this;
        }
    }

    /// <summary>Keeps a handle from being released during one call. The default is a null pointer.</summary>
    internal readonly ref struct Lease
    {
        private readonly Handle? handle;

        public Lease(Handle handle)
        {
            this.handle = handle ?? throw new ArgumentNullException(nameof(handle));
            if (handle.IsDisposed) throw new ObjectDisposedException(handle.GetType().Name);
            bool added = false;
            handle.DangerousAddRef(ref added);
        }

        public IntPtr Pointer => handle?.DangerousGetHandle() ?? IntPtr.Zero;

        public void Dispose() => handle?.DangerousRelease();
    }
}
