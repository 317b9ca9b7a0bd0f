// Shows ThreadSanitizer the three places where Qt hands work to another thread. For one source file of a program.
// Debian's Qt is not built for it, so it misses the locks there and would take every hand-over for a race. These stand
// in front of Qt's functions and declare just the order that Qt guarantees, so that real races are still reported.
#pragma once

#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <utility>

// What was done before a task is started comes before the task.
void QThreadPool::start(std::function<void()> task, int priority) {
    struct Ordered : QRunnable {
        std::function<void()> task;
        QThreadPool* pool = nullptr;
        void run() override {
            __tsan_acquire(this);
            std::exchange(task, nullptr)();
            __tsan_release(pool);
        }
    };
    auto* const ordered = new Ordered;
    ordered->task = std::move(task);
    ordered->pool = this;
    __tsan_release(ordered);
    start(ordered, priority);
}

// A task comes before the end of the wait for it.
bool QThreadPool::waitForDone(int milliseconds) {
    static const auto original =
        reinterpret_cast<bool (*)(QThreadPool*, int)>(dlsym(RTLD_NEXT, "_ZN11QThreadPool11waitForDoneEi"));
    const bool done = original(this, milliseconds);
    __tsan_acquire(this);
    return done;
}

// What was done before a call is queued comes before the call, and before its deletion.
bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result) {
    using Slot = QtPrivate::QSlotObjectBase;
    struct Ordered : Slot {
        explicit Ordered(Slot* wrapped) : Slot(&serve), inner(wrapped) {}
        static void serve(int operation, Slot* self, QObject* receiver, void** arguments, bool*) {
            __tsan_acquire(self);
            auto* const ordered = static_cast<Ordered*>(self);
            if (operation == Call) {
                ordered->inner->call(receiver, arguments);
            } else if (operation == Destroy) {
                ordered->inner->destroyIfLastRef();
                delete ordered;
            }
        }
        Slot* inner;
    };
    static const auto original = reinterpret_cast<decltype(&invokeMethodImpl)>(
        dlsym(RTLD_NEXT,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    Slot* const ordered = new Ordered(slot);
    __tsan_release(ordered);
    return original(object, ordered, type, result);
}

#endif
