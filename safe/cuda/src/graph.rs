//! Graphs, built node by node.

use std::ptr;

use kernarg_hal::{Result, bail};

use super::copy::describe;
use super::handle::{Handle, accessors, release};
use super::status::{call, get};
use super::sys::{
    CUDA_KERNEL_NODE_PARAMS_v1, CUDA_KERNEL_NODE_PARAMS_v2, CUDA_MEMCPY3D, CUDA_MEMSET_NODE_PARAMS,
    CUdeviceptr, CUgraph, CUgraphExec, CUgraphNode,
};
use super::{Arguments, Context, Function, LaunchConfig, Pattern, Pitched, Stream};

/// What a node does. Sizes may not be zero.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Operation<'a> {
    /// As [`Stream::launch`]. The arguments are copied into the graph.
    Kernel(&'a Function, LaunchConfig, Arguments<'a>),
    /// As [`Stream::copy`].
    Copy {
        /// The first byte to read.
        from: CUdeviceptr,
        /// The first byte to write.
        to: CUdeviceptr,
        /// How many.
        bytes: usize,
    },
    /// As [`Stream::memset`].
    Memset {
        /// The first byte to write.
        to: CUdeviceptr,
        /// What to write.
        pattern: Pattern,
        /// How many times.
        count: usize,
    },
}

/// Names one node of a [`Graph`], and of the [`GraphExec`] made from it.
#[doc(alias = "CUgraphNode")]
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Node {
    graph: u64,
    index: usize,
}

/// Operations and the order among them, to be launched as one. It keeps its kernels loaded.
#[doc(alias = "CUgraph")]
#[derive(Debug)]
pub struct Graph {
    handle: Handle<CUgraph>,
    id: u64,
    nodes: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    raw: CUgraphNode,
    /// The kernel that the node was made with, and its configuration.
    kernel: Option<(Function, LaunchConfig)>,
}

// SAFETY: the handle is used only through `&mut Graph`.
unsafe impl Send for Entry {}
// SAFETY: as above.
unsafe impl Sync for Entry {}

impl Graph {
    /// A graph with no node.
    #[doc(alias = "cuGraphCreate")]
    pub fn new(context: &Context) -> Result<Self> {
        // SAFETY: the call only writes its result.
        let raw = unsafe { get!(context.enter()?, cuGraphCreate(0))? };
        Ok(Self::owning(context, raw))
    }

    pub(super) fn owning(context: &Context, raw: CUgraph) -> Self {
        Self {
            handle: Handle::new(context, raw, release!(cuGraphDestroy)),
            id: kernarg_hal::sync::unique_id(),
            nodes: Vec::new(),
        }
    }

    accessors!(CUgraph);

    /// Adds a node that runs when all of `after` have.
    ///
    /// # Safety
    /// A kernel's arguments are what it takes, and the ranges of a copy or fill are allocated.
    #[doc(
        alias = "cuGraphAddKernelNode",
        alias = "cuGraphAddMemcpyNode",
        alias = "cuGraphAddMemsetNode"
    )]
    pub unsafe fn add(&mut self, after: &[Node], operation: Operation<'_>) -> Result<Node> {
        let after = self.raw_nodes(after)?;
        let (first, count) = (first_of(&after), after.len());
        let (graph, context) = (self.as_raw(), &self.handle.context);
        let api = context.enter()?;
        // SAFETY: the dependencies are nodes of this graph, and the caller promises the rest.
        let raw = operation.with_raw(context, |raw| unsafe {
            match raw {
                Raw::Kernel(node) if api.has("cuGraphAddKernelNode_v2") => {
                    get!(api, cuGraphAddKernelNode_v2(graph, first, count, node))
                }
                Raw::Kernel(node) => {
                    get!(api, cuGraphAddKernelNode(graph, first, count, older(node)))
                }
                Raw::Copy(node) => get!(
                    api,
                    cuGraphAddMemcpyNode(graph, first, count, node, context.as_raw())
                ),
                Raw::Memset(node) => get!(
                    api,
                    cuGraphAddMemsetNode(graph, first, count, node, context.as_raw())
                ),
            }
        })?;
        let mut kernel = None;
        if let Operation::Kernel(function, config, _) = operation {
            for attribute in config.attributes() {
                // SAFETY: the node is new, and the value is the one that the attribute takes.
                let set = unsafe {
                    call!(
                        api,
                        cuGraphKernelNodeSetAttribute(raw, attribute.id, &attribute.value)
                    )
                };
                // SAFETY: nothing else knows the node.
                set.inspect_err(|_| drop(unsafe { call!(api, cuGraphDestroyNode(raw)) }))?;
            }
            kernel = Some((function.clone(), config));
        }
        drop(api);
        Ok(self.push(Entry { raw, kernel }))
    }

    /// Adds a node that runs a copy of `child`, which was captured.
    pub(crate) fn add_child(&mut self, after: &[Node], child: &Self) -> Result<Node> {
        let after = self.raw_nodes(after)?;
        let (graph, first, count) = (self.as_raw(), first_of(&after), after.len());
        // SAFETY: both graphs are alive, and the dependencies are nodes of this one.
        let raw = unsafe {
            get!(
                self.context().enter()?,
                cuGraphAddChildGraphNode(graph, first, count, child.as_raw())
            )?
        };
        Ok(self.push(Entry { raw, kernel: None }))
    }

    fn raw_nodes(&self, nodes: &[Node]) -> Result<Vec<CUgraphNode>> {
        nodes
            .iter()
            .map(|node| Ok(self.entry(*node)?.raw))
            .collect()
    }

    fn push(&mut self, entry: Entry) -> Node {
        self.nodes.push(entry);
        Node {
            graph: self.id,
            index: self.nodes.len() - 1,
        }
    }

    /// Prepares the graph for launching.
    #[doc(alias = "cuGraphInstantiate")]
    pub fn instantiate(self) -> Result<GraphExec> {
        let (api, graph) = (self.context().enter()?, self.as_raw());
        // SAFETY: `self` keeps the graph alive, and the log is optional.
        let raw = unsafe {
            match api.has("cuGraphInstantiateWithFlags") {
                true => get!(api, cuGraphInstantiateWithFlags(graph, 0))?,
                false => get!(
                    api,
                    cuGraphInstantiate_v2(graph, ptr::null_mut(), ptr::null_mut(), 0)
                )?,
            }
        };
        drop(api);
        Ok(GraphExec {
            handle: Handle::new(self.context(), raw, release!(cuGraphExecDestroy)),
            graph: self,
        })
    }

    fn entry(&self, node: Node) -> Result<&Entry> {
        match self.nodes.get(node.index) {
            Some(entry) if node.graph == self.id => Ok(entry),
            _ => bail!(InvalidArgument, "the node belongs to another graph"),
        }
    }
}

/// A [`Graph`] that is ready to launch, any number of times.
#[doc(alias = "CUgraphExec")]
#[derive(Debug)]
pub struct GraphExec {
    handle: Handle<CUgraphExec>,
    /// The driver finds a node to update through the graph that it came from.
    graph: Graph,
}

impl GraphExec {
    accessors!(CUgraphExec);

    /// Changes what `node` does in later launches. The kind of operation stays, and so do a
    /// kernel's function and cluster, and the device and kind of the memory in a copy.
    ///
    /// # Safety
    /// As for [`Graph::add`].
    #[doc(
        alias = "cuGraphExecKernelNodeSetParams",
        alias = "cuGraphExecMemcpyNodeSetParams"
    )]
    #[doc(alias = "cuGraphExecMemsetNodeSetParams")]
    pub unsafe fn update(&mut self, node: Node, operation: Operation<'_>) -> Result<()> {
        let entry = self.graph.entry(node)?;
        match (&entry.kernel, operation) {
            (Some((old, was)), Operation::Kernel(new, now, _))
                if old.as_raw() == new.as_raw() && was.has_attributes_of(&now) => {}
            (None, Operation::Copy { .. } | Operation::Memset { .. }) => {}
            _ => bail!(
                InvalidArgument,
                "an update cannot change a node's kind, kernel or cluster"
            ),
        }
        let (exec, node, context) = (self.as_raw(), entry.raw, self.context());
        let api = context.enter()?;
        // SAFETY: the node is of this graph, and the caller promises the rest.
        operation.with_raw(context, |raw| unsafe {
            match raw {
                Raw::Kernel(new) if api.has("cuGraphExecKernelNodeSetParams_v2") => {
                    call!(api, cuGraphExecKernelNodeSetParams_v2(exec, node, new))
                }
                Raw::Kernel(new) => {
                    call!(api, cuGraphExecKernelNodeSetParams(exec, node, older(new)))
                }
                Raw::Copy(new) => call!(
                    api,
                    cuGraphExecMemcpyNodeSetParams(exec, node, new, context.as_raw())
                ),
                Raw::Memset(new) => call!(
                    api,
                    cuGraphExecMemsetNodeSetParams(exec, node, new, context.as_raw())
                ),
            }
        })
    }

    /// Changes the arguments of the nodes in `node` to those of `child`, which has the same shape.
    pub(crate) fn update_child(&mut self, node: Node, child: &Graph) -> Result<()> {
        let node = self.graph.entry(node)?.raw;
        // SAFETY: all three are alive, and the driver compares the shapes.
        unsafe {
            call!(
                self.context().enter()?,
                cuGraphExecChildGraphNodeSetParams(self.as_raw(), node, child.as_raw())
            )
        }
    }

    /// Queues the whole graph on `stream`.
    ///
    /// # Safety
    /// What queueing each operation by itself would need, and `self` lives until they have run.
    #[doc(alias = "cuGraphLaunch")]
    #[inline]
    pub unsafe fn launch(&mut self, stream: &Stream) -> Result<()> {
        self.context().expect(stream.context(), "stream")?;
        // SAFETY: both handles are alive, and the caller promises the rest.
        stream.run(|api| unsafe { call!(api, cuGraphLaunch(self.as_raw(), stream.as_raw())) })
    }
}

/// The driver wants null for a list of no nodes.
fn first_of(nodes: &[CUgraphNode]) -> *const CUgraphNode {
    nodes.first().map_or(ptr::null(), |_| nodes.as_ptr())
}

/// An [`Operation`] in the driver's form.
enum Raw<'a> {
    Kernel(&'a CUDA_KERNEL_NODE_PARAMS_v2),
    Copy(&'a CUDA_MEMCPY3D),
    Memset(&'a CUDA_MEMSET_NODE_PARAMS),
}

/// The form that drivers before 12.0 take, which is the start of the newer one.
fn older(node: &CUDA_KERNEL_NODE_PARAMS_v2) -> *const CUDA_KERNEL_NODE_PARAMS_v1 {
    ptr::from_ref(node).cast()
}

impl Operation<'_> {
    fn with_raw<R>(self, context: &Context, call: impl FnOnce(Raw<'_>) -> Result<R>) -> Result<R> {
        match self {
            Self::Kernel(function, config, arguments) => {
                context.expect(function.context(), "kernel")?;
                arguments.with_raw(|list, extra| {
                    call(Raw::Kernel(&CUDA_KERNEL_NODE_PARAMS_v2 {
                        func: function.as_raw(),
                        gridDimX: config.grid[0],
                        gridDimY: config.grid[1],
                        gridDimZ: config.grid[2],
                        blockDimX: config.block[0],
                        blockDimY: config.block[1],
                        blockDimZ: config.block[2],
                        sharedMemBytes: config.shared_bytes,
                        kernelParams: list,
                        extra,
                        ..Default::default()
                    }))
                })
            }
            Self::Copy { from, to, bytes } => {
                // One row needs no pitch, and so has no limit on its length.
                let row = |pointer| Pitched {
                    pointer,
                    pitch: 0,
                    height: 0,
                };
                call(Raw::Copy(&describe(row(from), row(to), [bytes, 1, 1])))
            }
            Self::Memset { to, pattern, count } => {
                let (value, size) = pattern.value_and_size();
                call(Raw::Memset(&CUDA_MEMSET_NODE_PARAMS {
                    dst: to,
                    pitch: 0,
                    value,
                    elementSize: size,
                    width: count,
                    height: 1,
                }))
            }
        }
    }
}
