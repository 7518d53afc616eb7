using System;

namespace Wreck
{
    /// <summary>A call was refused, and changed nothing.</summary>
    public sealed class WreckException : Exception
    {
        public Result Result { get; }

        internal WreckException(Result result, string call, string reason = "")
            : base($"{call}: {(reason != "" ? reason : Library.ResultText(result))}")
        {
            Result = result;
        }

        internal static void Check(Result result, string call)
        {
            if (result != Result.Ok) throw new WreckException(result, call);
        }

        /// <summary>For an optional array that shares its capacity with another.</summary>
        internal static void CheckRoom(int length, int needed, string call)
        {
            if (length != 0 && length < needed) throw new WreckException(Result.BufferTooSmall, call);
        }
    }
}
