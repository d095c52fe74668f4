# Builds the Git checkout that HOMEBREW_SITEWALK_SOURCE names. It has never been run; see docs/installing.md.
class Sitewalk < Formula
  desc "Site crawler and SEO auditor"
  url "file://#{ENV.fetch("HOMEBREW_SITEWALK_SOURCE", "#{Dir.home}/sitewalk")}", using: :git, branch: "main"
  version "0.2.0"
  license all_of: ["GPL-3.0-or-later", "MPL-2.0", "CC-BY-SA-3.0", "MIT"]

  depends_on "cmake" => :build
  depends_on "gumbo-parser" => :build # It is linked statically.
  depends_on "ninja" => :build
  depends_on "pkgconf" => :build
  depends_on "qttools" => :build
  depends_on "brotli"
  depends_on "curl"
  depends_on "icu4c"
  depends_on "libarchive"
  depends_on "libpsl"
  depends_on :macos
  depends_on "pcre2"
  depends_on "pugixml"
  depends_on "qtbase"
  depends_on "qtimageformats"
  depends_on "qtkeychain"
  depends_on "qtsvg"
  depends_on "qttranslations"
  depends_on "quazip"
  depends_on "xxhash"
  depends_on "zstd"

  uses_from_macos "sqlite" # As qtbase does: both have to use the same one.
  uses_from_macos "zlib"

  resource "bootstrap-icons" do
    url "https://github.com/twbs/icons.git", tag: "v1.10.3"
  end

  def install
    resource("bootstrap-icons").stage buildpath/"bootstrap-icons"
    system "cmake", "-S", ".", "-B", "build", "-G", "Ninja", *std_cmake_args,
           "-DCMAKE_UNITY_BUILD=ON", "-DBUILD_TESTING=OFF", "-DSITEWALK_ICONS=#{buildpath}/bootstrap-icons/icons"
    system "cmake", "--build", "build"
    system "cmake", "--install", "build"
  end

  def caveats
    <<~TEXT
      To read the text of PDF files, also run: brew install poppler
      After an upgrade, save one of your schedules again, so that launchd learns the program's new path.
    TEXT
  end

  test do
    assert_match version.to_s, shell_output("#{bin}/sitewalk-cli --version")
    (testpath/"notes.sitewalk").write "not a project"
    assert_match "is not a Sitewalk project",
                 shell_output("#{bin}/sitewalk-cli audit notes.sitewalk --language en 2>&1", 2)
  end
end
