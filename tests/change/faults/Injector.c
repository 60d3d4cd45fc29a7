// Preloaded into a program under test, to spoil its Nth change to the disk.
// FAULT_AT is N. FAULT is "kill", "once" (that call fails) or "always" (that call and all later ones fail).
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static bool spoils(void)
{
    static atomic_long calls;
    const long call = ++calls;
    const long at = atol(getenv("FAULT_AT"));
    const char* fault = getenv("FAULT");
    if (call == at) {
        fputs("[fault]\n", stderr);
        if (strcmp(fault, "kill") == 0)
            raise(SIGKILL);
    }
    if (call != at && (call < at || strcmp(fault, "always") != 0))
        return false;
    errno = ENOSPC;
    return true;
}

static bool isFile(int descriptor)
{
    struct stat status;
    return descriptor > STDERR_FILENO && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

ssize_t write(int descriptor, const void* bytes, size_t size)
{
    if (!isFile(descriptor))
        return REAL(write)(descriptor, bytes, size);
    // Half goes through first, so that a fault leaves a torn file.
    const ssize_t half = REAL(write)(descriptor, bytes, size / 2);
    if (half < 0 || spoils())
        return -1;
    return half + REAL(write)(descriptor, (const char*)bytes + half, size - (size_t)half);
}

ssize_t sendfile(int to, int from, off_t* offset, size_t size)
{
    return spoils() ? -1 : REAL(sendfile)(to, from, offset, size);
}

int rename(const char* from, const char* to)
{
    return spoils() ? -1 : REAL(rename)(from, to);
}

int symlink(const char* target, const char* path)
{
    return spoils() ? -1 : REAL(symlink)(target, path);
}

int mkdir(const char* path, mode_t mode)
{
    return spoils() ? -1 : REAL(mkdir)(path, mode);
}

int unlink(const char* path)
{
    return spoils() ? -1 : REAL(unlink)(path);
}

int rmdir(const char* path)
{
    return spoils() ? -1 : REAL(rmdir)(path);
}

// No power is cut in a test, so flushing can fail but need not wait for the disk.
int fsync(int descriptor)
{
    (void)descriptor;
    return spoils() ? -1 : 0;
}

int syncfs(int descriptor)
{
    return fsync(descriptor);
}
