//! External memory and semaphores, with Vulkan on the other side.

use std::os::fd::{FromRawFd, OwnedFd};

use ash::{khr, vk};
use kernarg::ErrorKind::OutOfRange;
use kernarg::cuda::*;
use kernarg_tests::{Outcome, assert_error, cases, missing};

use crate::wrappers::{add, contents, kernel};
use crate::{alone_on_gpu, context, play};

cases![alone_on_gpu, play => cuda_works_on_vulkans_memory_between_its_semaphore_values];

const BYTES: usize = 2 << 20;

/// It lives until the process, which runs this test alone, ends.
struct Vulkan {
    instance: ash::Instance,
    card: vk::PhysicalDevice,
    device: ash::Device,
}

impl Vulkan {
    unsafe fn open(uuid: [u8; 16]) -> Outcome<Self> {
        let absent =
            |reason: &dyn std::fmt::Display| missing("vulkan", format!("no Vulkan: {reason}"));
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_2);
        let instance = vk::InstanceCreateInfo::default().application_info(&application);
        let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
        let extensions = [
            khr::external_memory_fd::NAME.as_ptr(),
            khr::external_semaphore_fd::NAME.as_ptr(),
        ];
        let mut features = vk::PhysicalDeviceVulkan12Features::default().timeline_semaphore(true);
        let device = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(&extensions)
            .push_next(&mut features);
        unsafe {
            let entry = Box::leak(Box::new(
                ash::Entry::load().map_err(|error| absent(&error))?,
            ));
            let instance = entry
                .create_instance(&instance, None)
                .map_err(|error| absent(&error))?;
            let card = instance
                .enumerate_physical_devices()?
                .into_iter()
                .find(|&card| {
                    let mut id = vk::PhysicalDeviceIDProperties::default();
                    instance.get_physical_device_properties2(
                        card,
                        &mut vk::PhysicalDeviceProperties2::default().push_next(&mut id),
                    );
                    id.device_uuid == uuid
                });
            let card = card.ok_or_else(|| absent(&"it does not list the GPU"))?;
            Ok(Self {
                device: instance.create_device(card, &device, None)?,
                instance,
                card,
            })
        }
    }

    unsafe fn export_buffer(&self) -> Outcome<(vk::Buffer, OwnedFd)> {
        let kind = vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD;
        let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(kind);
        let mut export = vk::ExportMemoryAllocateInfo::default().handle_types(kind);
        let buffer = vk::BufferCreateInfo::default()
            .size(BYTES as u64)
            .usage(vk::BufferUsageFlags::TRANSFER_DST);
        unsafe {
            let buffer = self
                .device
                .create_buffer(&buffer.push_next(&mut external), None)?;
            let allowed = self
                .device
                .get_buffer_memory_requirements(buffer)
                .memory_type_bits;
            let types = self
                .instance
                .get_physical_device_memory_properties(self.card)
                .memory_types;
            let is_local = |index: u32| {
                types[index as usize]
                    .property_flags
                    .contains(vk::MemoryPropertyFlags::DEVICE_LOCAL)
            };
            let index = (0..32)
                .find(|&index| allowed >> index & 1 == 1 && is_local(index))
                .unwrap();
            let memory = vk::MemoryAllocateInfo::default()
                .allocation_size(BYTES as u64)
                .memory_type_index(index);
            let memory = self
                .device
                .allocate_memory(&memory.push_next(&mut export), None)?;
            self.device.bind_buffer_memory(buffer, memory, 0)?;
            let request = vk::MemoryGetFdInfoKHR::default()
                .memory(memory)
                .handle_type(kind);
            let fd = khr::external_memory_fd::Device::new(&self.instance, &self.device)
                .get_memory_fd(&request)?;
            Ok((buffer, OwnedFd::from_raw_fd(fd)))
        }
    }

    unsafe fn export_semaphore(
        &self,
        counts: vk::SemaphoreType,
    ) -> Outcome<(vk::Semaphore, OwnedFd)> {
        let kind = vk::ExternalSemaphoreHandleTypeFlags::OPAQUE_FD;
        let mut export = vk::ExportSemaphoreCreateInfo::default().handle_types(kind);
        let mut counts = vk::SemaphoreTypeCreateInfo::default().semaphore_type(counts);
        let semaphore = vk::SemaphoreCreateInfo::default()
            .push_next(&mut export)
            .push_next(&mut counts);
        unsafe {
            let semaphore = self.device.create_semaphore(&semaphore, None)?;
            let request = vk::SemaphoreGetFdInfoKHR::default()
                .semaphore(semaphore)
                .handle_type(kind);
            let fd = khr::external_semaphore_fd::Device::new(&self.instance, &self.device)
                .get_semaphore_fd(&request)?;
            Ok((semaphore, OwnedFd::from_raw_fd(fd)))
        }
    }

    /// Fills `buffer` with `value`, and then signals `done`.
    unsafe fn fill(&self, buffer: vk::Buffer, value: u32, done: vk::Semaphore) -> Outcome {
        let device = &self.device;
        unsafe {
            let pool = device.create_command_pool(&Default::default(), None)?;
            let one = vk::CommandBufferAllocateInfo::default()
                .command_pool(pool)
                .command_buffer_count(1);
            let commands = device.allocate_command_buffers(&one)?;
            device.begin_command_buffer(commands[0], &Default::default())?;
            device.cmd_fill_buffer(commands[0], buffer, 0, vk::WHOLE_SIZE, value);
            device.end_command_buffer(commands[0])?;
            let done = [done];
            let submit = vk::SubmitInfo::default()
                .command_buffers(&commands)
                .signal_semaphores(&done);
            Ok(device.queue_submit(device.get_device_queue(0, 0), &[submit], vk::Fence::null())?)
        }
    }
}

fn cuda_works_on_vulkans_memory_between_its_semaphore_values() -> Outcome {
    let context = context()?;
    let (stream, function) = (Stream::new(&context)?, kernel(&context, "add")?);
    unsafe {
        let vulkan = Vulkan::open(context.device().uuid()?)?;
        let (buffer, fd) = vulkan.export_buffer()?;
        let memory = ExternalMemory::import(&context, ExternalMemoryKind::Opaque, fd, BYTES)?;
        assert_error(memory.map::<u32>(4, BYTES / 4), OutOfRange, &["do not fit"]);
        let words = memory.map::<u32>(0, BYTES / 4)?;
        drop(memory);
        let (filled, fd) = vulkan.export_semaphore(vk::SemaphoreType::BINARY)?;
        let binary = ExternalSemaphore::import(&context, ExternalSemaphoreKind::Binary, fd)?;
        let (counter, fd) = vulkan.export_semaphore(vk::SemaphoreType::TIMELINE)?;
        let timeline = ExternalSemaphore::import(&context, ExternalSemaphoreKind::Timeline, fd)?;

        vulkan.fill(buffer, 40, filled)?;
        binary.wait(&stream, 0)?;
        add(&stream, &function, 2, &words)?;
        timeline.wait(&stream, 1)?;
        timeline.signal(&stream, 2)?;
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert!(!stream.is_complete()?);
        vulkan.device.signal_semaphore(
            &vk::SemaphoreSignalInfo::default()
                .semaphore(counter)
                .value(1),
        )?;
        let counters = [counter];
        vulkan.device.wait_semaphores(
            &vk::SemaphoreWaitInfo::default()
                .semaphores(&counters)
                .values(&[2]),
            10_000_000_000,
        )?;
        stream.synchronize()?;
        assert_eq!(contents(&words)?, vec![42; BYTES / 4]);
    }
    Ok(())
}
