#nullable enable
using System;

namespace UnityEngine
{
    public static class Debug
    {
        public static void Log(object? message) => Console.WriteLine(message);
        public static void LogWarning(object? message) => Console.WriteLine($"Warning: {message}");
    }
}
