using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Wreck
{
    /// <summary>
    /// An array that never moves, for the pointers in targets and in the cooker's input. A pointer
    /// does not keep it alive: hold it for as long as the struct is in use.
    /// </summary>
    public unsafe class NativeBuffer<T> : SafeHandle where T : unmanaged
    {
        /// <summary>Makes <paramref name="length"/> zeroed elements.</summary>
        public NativeBuffer(int length) : base(IntPtr.Zero, ownsHandle: true)
        {
            if (length < 0) throw new ArgumentOutOfRangeException(nameof(length));
            Length = length;
            SetHandle(Marshal.AllocHGlobal(checked((nint)ByteCount)));
            Span.Clear();
        }

        public NativeBuffer(ReadOnlySpan<T> source) : this(source.Length) => source.CopyTo(Span);

        public int Length { get; }
        public nuint ByteCount => checked((nuint)Length * (nuint)sizeof(T));
        public T* Pointer => IsClosed ? throw new ObjectDisposedException(GetType().Name) : (T*)handle;
        public Span<T> Span => new Span<T>(Pointer, Length);
        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>The attribute that lies <paramref name="offset"/> bytes into each element.</summary>
        public VertexStream AsStream(VertexFormat format, int offset = 0)
        {
            if (offset < 0 || offset >= sizeof(T)) throw new ArgumentOutOfRangeException(nameof(offset));
            return new VertexStream
            {
                Data = (byte*)Pointer + offset,
                Capacity = Length == 0 ? 0 : ByteCount - (nuint)offset,
                Stride = (uint)sizeof(T),
                Format = format,
            };
        }

        /// <summary>The same, for the cooker to read.</summary>
        public CookStream AsCookStream(VertexFormat format, int offset = 0)
        {
            VertexStream stream = AsStream(format, offset);
            return new CookStream { Data = stream.Data, Capacity = stream.Capacity, Stride = stream.Stride, Format = format };
        }

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }

    /// <summary>A string as UTF-8, to assign to a <see cref="Text"/>.</summary>
    public sealed unsafe class NativeText : NativeBuffer<byte>
    {
        public NativeText(string text) : base(Encoding.UTF8.GetByteCount(text) + 1)
        {
            Encoding.UTF8.GetBytes(text, Span);
        }

        public static implicit operator Text(NativeText text) => new Text((IntPtr)text.Pointer);
    }

    /// <summary>A C string that something else owns. Only reading it allocates.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Text
    {
        private readonly IntPtr utf8;

        public Text(IntPtr utf8) => this.utf8 = utf8;

        /// <summary>Empty for a null pointer.</summary>
        public override string ToString() => Marshal.PtrToStringUTF8(utf8) ?? "";
    }
}
