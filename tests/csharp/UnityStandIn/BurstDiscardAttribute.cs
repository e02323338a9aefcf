#nullable enable
using System;

namespace Unity.Burst
{
    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Property)]
    public sealed class BurstDiscardAttribute : Attribute
    {
    }
}
