#pragma once

namespace gridsolve::platform {

/// From now on, a signal that ends the program first deletes the files named below, and a file that
/// passes the system's limit on size is a failed write.
void clean_up_on_signals();

/// `path` must live until it is taken off the list again.
void delete_on_signal(const char* path);
void keep_on_signal(const char* path);

/// From now on the first Ctrl-C only sets `was_interrupted`, and a second ends the program.
void note_first_interrupt();
[[nodiscard]] bool was_interrupted();
/// Ends as Ctrl-C would have, which tells a calling script to stop too.
void end_by_interrupt();

}  // namespace gridsolve::platform
