#pragma once

namespace gridsolve::web {

/// Thrown for a picture that only the module with codecs can read.
struct NeedsCodecs {};

}  // namespace gridsolve::web
