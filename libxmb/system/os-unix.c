#include "system/os.h"

#include "system/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static OsKind kind_of(mode_t mode)
{
    return S_ISREG(mode) ? OS_FILE : S_ISDIR(mode) ? OS_FOLDER : S_ISLNK(mode) ? OS_LINK : OS_OTHER;
}

static gboolean describe(int result, const struct stat *status, OsInfo *info)
{
    *info = (OsInfo){0};
    if (result != 0)
        return FALSE;
    info->kind = kind_of(status->st_mode);
    info->size = status->st_size;
    info->modified = (gint64)status->st_mtim.tv_sec * 1000000 + status->st_mtim.tv_nsec / 1000;
    info->mode = status->st_mode & 0777;
    info->device = status->st_dev;
    info->inode = status->st_ino;
    return TRUE;
}

gboolean os_stat(const char *path, OsInfo *info)
{
    struct stat status;
    return describe(stat(path, &status), &status, info);
}

gboolean os_lstat(const char *path, OsInfo *info)
{
    struct stat status;
    return describe(lstat(path, &status), &status, info);
}

gboolean os_fstat(int fd, OsInfo *info)
{
    struct stat status;
    return describe(fstat(fd, &status), &status, info);
}

char *os_real_path(const char *path)
{
    /* GLib allocates with malloc, so g_free takes this. */
    return realpath(path, NULL);
}

int os_open_read(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC);
}

int os_create(const char *path)
{
    return open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

gboolean os_can_replace(const char *path)
{
    OsInfo info;
    if (!os_stat(path, &info))
        return FALSE;
    /* The administrator may write anything, but a read-only file was made so on purpose. */
    if (!(info.mode & 0222)) {
        errno = EACCES;
        return FALSE;
    }
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK);
    return fd >= 0 && os_close(fd);
}

gssize os_read(int fd, void *buffer, gsize size)
{
    return read(fd, buffer, size);
}

gssize os_read_at(int fd, void *buffer, gsize size, guint64 offset)
{
    gsize done = 0;
    while (done < size) {
        gssize count = pread(fd, (char *)buffer + done, size - done, (off_t)(offset + done));
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return -1;
        done += MAX(count, 0);
    }
    return (gssize)done;
}

gboolean os_write(int fd, const void *data, gsize size)
{
    for (gsize done = 0; done < size;) {
        gssize count = write(fd, (const char *)data + done, size - done);
        if (count < 0 && (errno != EINTR || os_interrupted()))
            return FALSE;
        done += MAX(count, 0);
    }
    return TRUE;
}

gboolean os_write_at(int fd, const void *data, gsize size, guint64 offset)
{
    for (gsize done = 0; done < size;) {
        gssize count = pwrite(fd, (const char *)data + done, size - done, (off_t)(offset + done));
        if (count < 0 && errno != EINTR)
            return FALSE;
        done += MAX(count, 0);
    }
    return TRUE;
}

gboolean os_truncate(int fd, guint64 size)
{
    return ftruncate(fd, (off_t)size) == 0;
}

gboolean os_set_mode(int fd, guint mode)
{
    return fchmod(fd, mode) == 0;
}

gboolean os_flush(int fd)
{
    /* EINVAL: this kind of file system has nothing to flush. */
    return fsync(fd) == 0 || errno == EINVAL;
}

gboolean os_close(int fd)
{
    return close(fd) == 0 || errno == EINTR;
}

gboolean os_rename(const char *from, const char *to, gboolean replace)
{
    if (replace)
        return rename(from, to) == 0;
#ifdef RENAME_NOREPLACE
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return TRUE;
    if (errno != EINVAL && errno != ENOSYS)
        return FALSE;
#endif
    /* Some network and FUSE file systems can only look first. */
    OsInfo info;
    if (os_lstat(to, &info)) {
        errno = EEXIST;
        return FALSE;
    }
    return rename(from, to) == 0;
}

void os_flush_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        os_flush(fd);
        os_close(fd);
    }
}

gboolean os_remove(const char *path)
{
    return remove(path) == 0;
}

gboolean os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

static OsKind kind_of_entry(DIR *folder, const struct dirent *entry)
{
    if (entry->d_type != DT_UNKNOWN)
        return kind_of(DTTOIF(entry->d_type));
    struct stat status;
    if (fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return OS_OTHER;
    return kind_of(status.st_mode);
}

gboolean os_list(const char *path, OsListFunc func, gpointer data)
{
    DIR *folder = opendir(path);
    if (!folder)
        return FALSE;
    const struct dirent *entry;
    while (errno = 0, (entry = readdir(folder)))
        if (!g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, ".."))
            func(entry->d_name, kind_of_entry(folder, entry), data);
    int number = errno;
    closedir(folder);
    errno = number;
    return number == 0;
}

struct OsLock {
    int fd;
};

OsLock *os_lock_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    while (flock(fd, LOCK_EX) != 0) {
        if (errno != EINTR) {
            os_close(fd);
            return NULL;
        }
    }
    OsLock *lock = g_new(OsLock, 1);
    lock->fd = fd;
    return lock;
}

void os_unlock(OsLock *lock)
{
    if (lock)
        os_close(lock->fd);
    g_free(lock);
}

char *os_registry_text(const char *key, const char *name)
{
    return NULL;
}

char *os_package_path(const char *family)
{
    return NULL;
}

/* By default glibc hands each large buffer back to the system and faults the next one in anew, but
 * keeps up to 64 MiB for every thread once it has seen a larger one. */
static void tune_allocator(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 12 << 20);
    mallopt(M_TOP_PAD, 1 << 20);
    mallopt(M_ARENA_MAX, 4);
#endif
}

char **os_start_console(char **argv)
{
    tune_allocator();
    return g_strdupv(argv);
}

char **os_expand_wildcards(const char *path)
{
    return g_strdupv((char *[]){(char *)path, NULL});
}

guint os_terminal_width(int fd)
{
    if (!isatty(fd))
        return 0;
    struct winsize size;
    return ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

static void on_tick(int number)
{
    interrupt_tick();
}

static void on_interrupt(int number)
{
    static const struct sigaction TICK = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    const struct timeval patience = {.tv_usec = INTERRUPT_PATIENCE_MS * 1000L};
    if (interrupt_raise() && sigaction(SIGALRM, &TICK, NULL) == 0)
        setitimer(ITIMER_REAL, &(struct itimerval){patience, patience}, NULL);
}

void os_catch_interrupts(void)
{
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP};
    for (gsize i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        /* One that is ignored, as under nohup, stays so. */
        struct sigaction action;
        if (sigaction(ENDINGS[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action = (struct sigaction){.sa_handler = on_interrupt, .sa_flags = (int)SA_RESETHAND};
        sigaction(ENDINGS[i], &action, NULL);
    }
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    sigaction(SIGPIPE, &ignore, NULL);
    sigaction(SIGXFSZ, &ignore, NULL);
}
