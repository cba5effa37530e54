#pragma once

#include "sphere/planes.hpp"

namespace gridsolve::sphere {

/// Settles planes without their maps, for as long as that is the faster way. Every `stride`th plane
/// must be settled.
///
/// A site has lost if a mark lies at any offset that is shorter than the best radius, and one
/// offset can be tried on 32 planes at once. Where obstacles are thick, a few offsets strike out
/// all sites, even if very many of them tie. Thin or scattered obstacles need too many, and end the
/// attempt.
void sift(const Field& field, int stride, Planes& planes, const Execution& execution);

}  // namespace gridsolve::sphere
