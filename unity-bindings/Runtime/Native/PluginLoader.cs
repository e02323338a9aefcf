#nullable enable
using System;
using System.Reflection;
using System.Runtime.InteropServices;
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>Makes the first call into the native library, and explains a failure.</summary>
    internal static class PluginLoader
    {
        private const string Mismatch =
            "Take the library and the scripts from the same release, and restart the Unity editor, which never unloads a library.";

        public static void Load()
        {
            try
            {
                CompareVersions(NativeMethods.gw_abi_version());
#if !ENABLE_IL2CPP
                // Releases add functions without changing the ABI version.
                const BindingFlags Imports = BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public;
                Array.ForEach(typeof(NativeMethods).GetMethods(Imports), Marshal.Prelink);
#endif
            }
            catch (Exception error) when (error is DllNotFoundException or BadImageFormatException)
            {
                throw new DllNotFoundException(
                    $"Gridwright could not load {Library()}. Check that the file is in the package and is enabled for this platform and " +
                    $"processor ({RuntimeInformation.ProcessArchitecture}) in its Inspector, then restart the Unity editor. " +
                    "A release has every platform's file, and `cargo xtask package --with PLATFORM` builds one.",
                    error);
            }
            catch (EntryPointNotFoundException error)
            {
                throw new InvalidOperationException($"Gridwright's {Library()}, lacks a function that its scripts need. {Mismatch}", error);
            }
        }

        public static void CompareVersions(uint nativeVersion)
        {
            if (nativeVersion != NativeMethods.GW_ABI_VERSION)
            {
                throw new InvalidOperationException(
                    $"Gridwright's {Library()}, has ABI version {nativeVersion}, and its scripts need {NativeMethods.GW_ABI_VERSION}. {Mismatch}");
            }
        }

        private static string Library()
        {
            (string platform, string file) = PlatformAndFile();
            return $"Plugins/{file}, its native library for {platform}";
        }

        private static (string Platform, string File) PlatformAndFile()
        {
#if UNITY_ANDROID && !UNITY_EDITOR
            return ("Android", $"Android/{(IntPtr.Size == 8 ? "arm64-v8a" : "armeabi-v7a")}/libgridwright.so");
#elif UNITY_IOS && !UNITY_EDITOR
            return ("iOS", "iOS/libgridwright.a");
#elif UNITY_WEBGL && !UNITY_EDITOR
            return ("WebGL", "WebGL/libgridwright.a");
#else
            bool isArm = RuntimeInformation.ProcessArchitecture == Architecture.Arm64;
            return RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? ("Windows x64", "Windows/x86_64/gridwright.dll")
                : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? ("macOS", "macOS/libgridwright.dylib")
                : ("Linux", $"Linux/{(isArm ? "arm64" : "x86_64")}/libgridwright.so");
#endif
        }
    }
}
